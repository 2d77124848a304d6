; The installer for one user, which needs no administrator. scripts/windows gives it VERSION, FOLDER, REMOVALS and OUTPUT.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

Name Korak
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Korak"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Korak"

!define MUI_ICON korak.ico
!define MUI_UNICON korak.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\korak.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Serbian
!insertmacro MUI_LANGUAGE SerbianLatin
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

LangString IsOpen ${LANG_ENGLISH} "Korak is open. Save your work, close Korak and try again."
LangString IsOpen ${LANG_SERBIAN} "Korak је отворен. Сачувајте свој рад, затворите Korak и покушајте поново."
LangString IsOpen ${LANG_SERBIANLATIN} "Korak je otvoren. Sačuvajte svoj rad, zatvorite Korak i pokušajte ponovo."
LangString IsOpen ${LANG_RUSSIAN} "Korak открыт. Сохраните работу, закройте Korak и повторите попытку."
LangString IsOpen ${LANG_SIMPCHINESE} "Korak 正在运行。请保存工作并关闭 Korak，然后重试。"

; A program that runs cannot be written to, replaced or removed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed korak.exe
  !insertmacro WaitUntilClosed korak.com
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Korak.lnk" "$INSTDIR\korak.exe"
  ; A terminal that knows the command, so that the user's own PATH is left alone.
  CreateShortcut "$SMPROGRAMS\Korak (cmd).lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'
  WriteRegStr HKCU "${ENTRY}" DisplayName Korak
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\korak.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; It removes by name what was installed, so whatever the user has put in the folder stays.
Section Uninstall
  !insertmacro WaitUntilClosed korak.exe
  !insertmacro WaitUntilClosed korak.com
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Korak.lnk"
  Delete "$SMPROGRAMS\Korak (cmd).lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
