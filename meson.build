project(
  'flood',
  version: run_command('sed', '-n', 's/^version = "\\(.*\\)"$/\\1/p', 'Cargo.toml', check: true).stdout().strip(),
  license: 'MIT AND CC-BY-4.0',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

application_id = import('fs').read('data/application-id').strip()

# Cargo does the building. These are here to say early what is missing.
dependency('gtk4', version: '>= 4.8')
dependency('libadwaita-1', version: '>= 1.2')
dependency('sqlite3')
find_program('glib-compile-resources')
find_program('msgfmt')

cargo_target_dir = get_option('cargo_target_dir')
if cargo_target_dir == ''
  cargo_target_dir = meson.project_build_root() / 'target'
endif

# Cargo knows what is out of date, so it is always asked.
custom_target(
  'flood',
  output: ['flood', 'flood-gui'],
  command: [
    find_program('build-aux/cargo-build'),
    find_program('cargo'),
    meson.project_source_root(),
    cargo_target_dir,
    get_option('buildtype') == 'debug' ? 'debug' : 'release',
    '@OUTDIR@',
    get_option('cargo_options'),
  ],
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: [get_option('bindir'), get_option('bindir')],
)

subdir('data')

import('gnome').post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
