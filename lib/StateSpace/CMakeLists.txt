al2lp_library(StateSpace PUBLIC al2lpEngine al2lpGround absl::flat_hash_map absl::flat_hash_set
              PRIVATE hwy::hwy)
