package main

import (
	"io"
	"os"
	"strings"
	"sync/atomic"

	"golang.org/x/sys/windows"
)

const (
	defaultHome = `%AppData%\glint`
	editorGames = `%AppData%\TrenchBroom\games`
)

func userDataDir() (string, error) { return os.UserConfigDir() }

// standardStreams gives a windowed program, which starts without them, the streams of the console that started it.
// Where there is none they lead nowhere, and exit shows a failure in a box.
func standardStreams() (stderr io.Writer, exit func(status int)) {
	const parentProcess = uintptr(^uint32(0))
	// Attaching would replace the streams that are redirected, so they are looked at first.
	hasInput, hasOutput, hasErrors := isOpen(os.Stdin), isOpen(os.Stdout), isOpen(os.Stderr)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	input, output := os.DevNull, os.DevNull
	if attached != 0 {
		input, output = "CONIN$", "CONOUT$"
	}
	if !hasInput {
		os.Stdin, _ = os.OpenFile(input, os.O_RDWR, 0) // a nil file only fails
	}
	if !hasOutput {
		os.Stdout, _ = os.OpenFile(output, os.O_RDWR, 0)
	}
	if !hasErrors {
		os.Stderr, _ = os.OpenFile(output, os.O_RDWR, 0)
	}
	if hasErrors || attached != 0 {
		return os.Stderr, os.Exit
	}
	last := new(lastMessage)
	return last, func(status int) {
		if text := last.text.Load(); status != 0 && text != nil {
			_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(*text), windows.StringToUTF16Ptr("Glint"), windows.MB_ICONERROR)
		}
		os.Exit(status)
	}
}

func isOpen(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

type lastMessage struct{ text atomic.Pointer[string] }

func (m *lastMessage) Write(message []byte) (int, error) {
	m.text.Store(new(strings.ReplaceAll(string(message), "\x00", "")))
	return len(message), nil
}
