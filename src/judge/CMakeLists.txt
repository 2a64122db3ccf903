banrye_package(xxhash libxxhash)

banrye_module(judge USES banrye_core banrye_run)
target_link_libraries(banrye_judge PRIVATE packages::xxhash)

banrye_embed(banrye_judge banrye::judge::warm BASE "${CMAKE_CURRENT_SOURCE_DIR}/warm"
             warm/fork_server.py warm/prove_endless.py
             warm/java/ClassFile.java warm/java/Loader.java warm/java/Run.java warm/java/Server.java)
