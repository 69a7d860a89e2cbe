include(GNUInstallDirs)
install(TARGETS greenline)
