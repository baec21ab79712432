package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"glint/assets"
	"glint/assets/base"
	"glint/client"
	"glint/server/hosting"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

const noBuiltInGame = "This binary lacks the built-in game; 'make build' bakes it in. " +
	"Other maps play with --data DIR and the command map NAME."

func play(ctx context.Context, line *commandLine, stdin io.Reader, stdout, stderr io.Writer) error {
	home, cache, err := userFolders(line.home)
	if err != nil {
		return fmt.Errorf("the home folder: %w", err)
	}
	dirs, homeless := makeHome(line.data, home)
	files, err := openFiles(dirs...)
	if err != nil {
		return err
	}
	defer files.Close()

	library := assets.NewLibrary(files)
	library.Cache = cacheFolder(cache)
	compileWith := func(logger *log.Logger) {
		sources := &sourceCache{content: files, folder: cache, home: home, log: logger}
		library.Compile = func(name string, source []byte) ([]byte, error) { return sources.compile(ctx, name, source) }
	}
	if line.dedicated {
		if err := errors.Join(homeless, mountMod(files, line.settings)); err != nil {
			return err
		}
		server := hosting.Dedicated{
			Library: library, Home: home, Settings: line.settings, Commands: line.commands, FirstMap: firstMap,
			Stdin: stdin, Stdout: stdout, Log: log.New(stderr, "", log.LstdFlags),
		}
		compileWith(server.Log)
		return server.Run(ctx)
	}
	options := client.Options{
		Library: library, Home: home, Cache: cache, Size: image.Point(line.size), Stdout: stdout, Stderr: stderr,
		Headless: line.headless, Batch: line.headless || line.mode == timedemoMode, Settings: line.settings,
		KeptDisplay: line.keepsDisplay(), Warning: homeless,
		NewHost: func(con *console.Console, logger *log.Logger) client.Host {
			compileWith(logger)
			return hosting.New(library, con, logger, home)
		},
	}
	if base.Files() == nil {
		options.Greeting = noBuiltInGame
	} else {
		options.FirstMap = firstMap
	}
	options.Commands = line.startUp()
	game, err := client.New(options)
	if err != nil {
		return err
	}
	return game.Run(ctx)
}

func firstMap(mode sharedgame.Mode) string {
	switch mode {
	case sharedgame.ModeSinglePlayer, sharedgame.ModeCoop:
		return base.FirstMap
	case sharedgame.ModeCTF:
		return "spillway"
	default:
		return "coolant"
	}
}

// startUp returns the commands to run. A window with none shows the main menu.
func (l *commandLine) startUp() [][]string {
	if l.mode != timedemoMode {
		return l.commands
	}
	demo := base.Timedemo
	if len(l.operands) > 0 {
		demo = demoName(l.operands[0])
	}
	return append(l.commands, []string{"timedemo", "1"}, []string{"timedemo_frames", strconv.Itoa(int(l.frames))}, []string{"demo", demo})
}

// keepsDisplay reports whether the window goes by the settings. A timedemo does not, so that its figures compare.
func (l *commandLine) keepsDisplay() bool {
	return !l.sized && l.mode != timedemoMode || slices.ContainsFunc(l.settings, func(setting [2]string) bool {
		return strings.EqualFold(setting[0], "vid_display") || strings.EqualFold(setting[0], "vid_geometry")
	})
}

// demoName lets the command line name a demo's file, as a shell completes it, as well as a demo.
func demoName(operand string) string {
	if info, err := os.Stat(operand); err == nil && info.Mode().IsRegular() && client.IsDemoName(operand) {
		if path, err := filepath.Abs(operand); err == nil {
			return path
		}
	}
	return operand
}
