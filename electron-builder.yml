appId: app.warledger.desktop
productName: Warledger
copyright: All rights reserved.
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
icon: assets/icon.png

# Every library is bundled into dist/, so there are no packages to copy or rebuild.
files:
  - dist/{main,preload,renderer}/**
  - assets/icon.png
  - "!**/.built"
  - "!node_modules"
npmRebuild: false
extraResources:
  - from: dist
    to: notices
    filter: "{main,renderer}/third-party-notices.md"
  - from: assets/open-game-license.txt
    to: notices/open-game-license.txt

# The app never looks for updates.
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping a fuse breaks the signature without which Apple silicon will not run the app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: warledger
    name: Warledger campaign
    description: Warledger campaign
    mimeType: application/x-warledger
    role: Editor

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  executableName: warledger
  category: Game;RolePlaying
  maintainer: Warledger
  synopsis: Run a long tabletop war
  target: [AppImage, deb]
appImage:
  # Left unset, this puts --no-sandbox in the launcher.
  executableArgs: []
