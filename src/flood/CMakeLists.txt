target_sources(minpaint PRIVATE
  center.cpp dispatcher.cpp distances.cpp flood.cpp island_solver.cpp islands.cpp only_target.cpp row.cpp
  solve.cpp
  blob/blob_search.cpp blob/color_words.cpp blob/derivation.cpp
  certificate/evidence.cpp certificate/needed_list.cpp certificate/writer.cpp
  chain/chain_search.cpp chain/flooder.cpp chain/greedy.cpp chain/reach_graph.cpp
  engine/clusters.cpp engine/dominance.cpp engine/level.cpp
  engine/set_table.cpp engine/workers.cpp
  landmark/landmark_beam.cpp landmark/landmarks.cpp landmark/remainder.cpp
  needed/chain_prover.cpp needed/descent.cpp needed/listing.cpp
  spine/spine_answer.cpp spine/spine_bound.cpp spine/spine_table.cpp)
# The kernels are vectorized by hand. -O3 only unrolls them, and doubles the time to compile.
set_source_files_properties(blob/blob_search.cpp chain/chain_search.cpp engine/dominance.cpp
  needed/descent.cpp TARGET_DIRECTORY minpaint PROPERTIES COMPILE_OPTIONS "${MINPAINT_O2}")
