package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"glint/assets"
	"glint/assets/base"
	"glint/assets/vfs"
	"glint/client"
	"glint/sharedgame/console"
)

func play(ctx context.Context, line *commandLine, stdout, stderr io.Writer) error {
	home, err := homeFolder(line.home)
	if err != nil {
		return fmt.Errorf("the home folder: %w", err)
	}
	files, err := openFiles(append(line.data, home)...)
	if err != nil {
		return err
	}
	defer files.Close()

	options := clientOptions(assets.NewLibrary(files), stdout, stderr)
	options.Home, options.Size = home, image.Point(line.size)
	options.Headless, options.Batch = line.headless, line.headless || line.mode == timedemoMode
	options.Settings, options.Commands = line.settings, line.commands
	if line.mode == timedemoMode {
		options.Commands = append(options.Commands,
			[]string{"timedemo", "1"}, []string{"timedemo_frames", strconv.Itoa(int(line.frames))}, []string{"demo", demoName(line.operands[0])})
	}
	game, err := client.New(options)
	if err != nil {
		return err
	}
	return game.Run(ctx)
}

// openFiles lays folders over the built-in game, the last on top.
func openFiles(dirs ...string) (*vfs.FS, error) { return vfs.OpenOver(base.Files(), dirs...) }

func clientOptions(library *assets.Library, stdout, stderr io.Writer) client.Options {
	return client.Options{
		Library: library, Stdout: stdout, Stderr: stderr,
		NewHost: func(con *console.Console, logger *log.Logger) client.Host { return newHost(library, con, logger) },
	}
}

// demoName lets the command line name a demo's file, as a shell completes it, as well as a demo.
func demoName(operand string) string {
	if info, err := os.Stat(operand); err == nil && info.Mode().IsRegular() && filepath.Ext(operand) == ".demo" {
		if path, err := filepath.Abs(operand); err == nil {
			return path
		}
	}
	return operand
}

// homeFolder makes the folder for the user's files, by default where XDG says.
func homeFolder(chosen string) (string, error) {
	if chosen == "" {
		data := os.Getenv("XDG_DATA_HOME")
		if !filepath.IsAbs(data) {
			user, err := os.UserHomeDir()
			if err != nil {
				return "", fmt.Errorf("%w; name one with --home", err)
			}
			data = filepath.Join(user, ".local", "share")
		}
		chosen = filepath.Join(data, "glint")
	}
	return chosen, os.MkdirAll(chosen, 0o755)
}
