; A per-user installer. scripts/package defines VERSION, FILES (the folder to install), ICON and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name "$(GameName)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sky Arcade"

!define GAME "$INSTDIR\sky-arcade.exe"
!define CLASSES "Software\Classes"
!define REPLAY_CLASS "SkyArcade.Replay"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SkyArcade"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString GameName ${LANG_ENGLISH} "Sky Arcade"
LangString GameName ${LANG_SIMPCHINESE} "天空街机"
LangString ReplayName ${LANG_ENGLISH} "Sky Arcade replay"
LangString ReplayName ${LANG_SIMPCHINESE} "天空街机回放"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sky Arcade"
VIAddVersionKey /LANG=0 FileDescription "Sky Arcade installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2027 The Sky Arcade contributors"

Section
  SetOutPath "$INSTDIR"
  File "${FILES}/sky-arcade.exe" "${FILES}/LICENSE.txt" "${FILES}/THIRD-PARTY.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sky Arcade.lnk" "${GAME}"

  WriteRegStr HKCU "${CLASSES}\.skyreplay" "" "${REPLAY_CLASS}"
  WriteRegStr HKCU "${CLASSES}\${REPLAY_CLASS}" "" "$(ReplayName)"
  WriteRegStr HKCU "${CLASSES}\${REPLAY_CLASS}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${REPLAY_CLASS}\shell\open\command" "" '"${GAME}" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(GameName)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Removes only what was installed. Scores and settings stay in the user's application data.
Section Uninstall
  Delete "${GAME}"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$SMPROGRAMS\Sky Arcade.lnk"
  RMDir "$INSTDIR"

  DeleteRegKey HKCU "${CLASSES}\.skyreplay"
  DeleteRegKey HKCU "${CLASSES}\${REPLAY_CLASS}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
