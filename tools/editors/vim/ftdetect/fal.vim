" Vim takes .al for Perl and .fal for Falcon, so this overrides it.
autocmd BufRead,BufNewFile *.al,*.fal set filetype=fal
