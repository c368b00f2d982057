datadir = get_option('datadir')

# What the desktop and the software centre show. Both hold text that people read.
desktop_file = configure_file(
  input: 'flood.desktop.in',
  output: application_id + '.desktop',
  configuration: {'APPLICATION_ID': application_id},
)
metainfo_file = configure_file(
  input: 'flood.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  configuration: {'APPLICATION_ID': application_id},
)
install_data(desktop_file, install_dir: datadir / 'applications')
install_data(metainfo_file, install_dir: datadir / 'metainfo')

install_data(
  'icons/flood.svg',
  rename: application_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  'icons/flood-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# A test in src/cli makes these from the command line's definition.
install_man('man/flood.1', 'man/flood-solve.1')
install_data('completions/flood.bash', rename: 'flood', install_dir: datadir / 'bash-completion/completions')
install_data('completions/flood.fish', install_dir: datadir / 'fish/vendor_completions.d')
install_data('completions/_flood', install_dir: datadir / 'zsh/site-functions')
