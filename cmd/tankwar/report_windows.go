package main

import (
	"os"
	"strings"
	"unsafe"

	"github.com/alecthomas/kong"
	"golang.org/x/sys/windows"
)

// reportOptions returns what it takes for the player to see a fatal error: after a
// double-click, a message box. Ebitengine closes the console that Windows opens then.
func reportOptions() []kong.Option {
	if stderrIsRead() {
		return nil
	}
	var message strings.Builder
	return []kong.Option{kong.Writers(os.Stdout, &message), kong.Exit(func(status int) {
		if text, err := windows.UTF16PtrFromString(message.String()); err == nil && status != 0 {
			_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Tank War"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // there is nowhere else to say it
		}
		os.Exit(status)
	})}
}

// stderrIsRead reports whether standard error leads to a file, a pipe, or a console that outlives the program.
func stderrIsRead() bool {
	if kind, _ := windows.GetFileType(windows.Stderr); kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return true
	}
	var id uint32
	sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&id)), 1)
	return sharers > 1
}
