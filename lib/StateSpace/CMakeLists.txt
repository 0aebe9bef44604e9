al2lp_library(StateSpace PUBLIC al2lpEngine al2lpGround absl::flat_hash_map absl::flat_hash_set
              PRIVATE hwy::hwy)
# Under AddressSanitizer Abseil's headers would lay tables out in another way than its library does.
target_compile_definitions(al2lpStateSpace PRIVATE NDEBUG_SANITIZER)
