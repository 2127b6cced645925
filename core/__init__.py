"""The rules and the vocabulary: pure code, with no files, threads or sockets."""
