% The only shortest plan has `target` steps.
#const target = 2.
fluents count : {0..12} = 0.
actions add : {1}.
rules count' = count + add.
goals count = target.
