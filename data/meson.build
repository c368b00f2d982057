datadir = get_option('datadir')

# What the desktop and the software centre show. The window's own translations are in the binary.
foreach file : [['desktop', 'desktop', 'applications'], ['metainfo.xml', 'xml', 'metainfo']]
  import('i18n').merge_file(
    input: configure_file(
      input: 'flood.' + file[0] + '.in',
      output: '@PLAINNAME@',
      configuration: {'APPLICATION_ID': application_id},
    ),
    output: application_id + '.' + file[0],
    type: file[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[2],
  )
endforeach

install_data('flood.mime.xml', rename: application_id + '.xml', install_dir: datadir / 'mime/packages')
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

install_data('../LICENSE', 'crate-notices.txt', install_dir: datadir / 'licenses' / application_id)

# A test in src/cli makes these from the command line's definition.
install_man('man/flood.1', 'man/flood-solve.1')
install_data('completions/flood.bash', rename: 'flood', install_dir: datadir / 'bash-completion/completions')
install_data('completions/flood.fish', install_dir: datadir / 'fish/vendor_completions.d')
install_data('completions/_flood', install_dir: datadir / 'zsh/site-functions')
