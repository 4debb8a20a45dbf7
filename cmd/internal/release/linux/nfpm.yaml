# Paths are relative to the folder that deb.go lays out.
name: tankwar
arch: ${ARCH}
version: ${VERSION}
section: games
priority: optional
maintainer: The Tank War project
description: |
  Top-down tank battle for friends, on a LAN or by invite
  tankwar is the game, with its map editor. tankd is the dedicated server.
umask: 0o022

# The game loads these when it opens its window. A server can do without them.
recommends:
  - libgl1
  - libx11-6
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libasound2t64 | libasound2

contents:
  - { src: tankwar, dst: /usr/bin/tankwar, file_info: { mode: 0o755 } }
  - { src: tankd, dst: /usr/bin/tankd, file_info: { mode: 0o755 } }
  - { src: tankwar.png, dst: /usr/share/icons/hicolor/256x256/apps/tankwar.png }
  - { src: linux/tankwar.desktop, dst: /usr/share/applications/tankwar.desktop }
  - { src: linux/tankd.service, dst: /usr/lib/systemd/system/tankd.service }
  - { src: linux/tankd-relay.service, dst: /usr/lib/systemd/system/tankd-relay.service }
  - { src: linux/tankd.default, dst: /etc/default/tankd, type: config }
  - { src: doc, dst: /usr/share/doc/tankwar, type: tree }

scripts:
  postinstall: linux/postinst
  preremove: linux/prerm
