CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)
PREFIX ?= $(HOME)/.local

.PHONY: flood run test lint bench install uninstall flatpak clean

# Cargo knows what is out of date, so it is always asked.
flood:
	@build-aux/install-packages build
	$(CARGO) build --release --locked
	install $(TARGET)/release/flood $(TARGET)/release/flood-gui .

run: flood
	./flood --gui

test:
	@build-aux/install-packages build test
	RUST_TEST_THREADS=$${RUST_TEST_THREADS:-$$((2 * $$(nproc)))} $(CARGO) test --locked

lint:
	@build-aux/install-packages build lint
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) clippy --locked --all-targets --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --no-deps --document-private-items
	shellcheck $$(grep -lE '^#!.*sh$$' .ci/run build-aux/* 2>/dev/null)
	build-aux/translations check
	build-aux/notices check

bench:
	@build-aux/install-packages build test bench
	$(CARGO) bench --locked

install:
	@build-aux/install-packages build meson
	meson setup build/meson $(if $(wildcard build/meson/build.ninja),--reconfigure) \
		--prefix='$(PREFIX)' -Dcargo_target_dir='$(abspath $(TARGET))'
	meson install -C build/meson

uninstall:
	ninja -C build/meson uninstall

flatpak:
	@build-aux/install-packages flatpak
	build-aux/build-flatpak

clean:
	$(CARGO) clean
	rm -rf flood flood-gui build
