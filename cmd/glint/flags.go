package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

const (
	timedemoMode = "timedemo"
	inspectMode  = "inspect"
	compileMode  = "compile"
	mapKitMode   = "mapkit"
	maxSize      = 16384
)

type commandLine struct {
	mode     string // "" plays
	operands []string
	settings [][2]string
	commands [][]string

	data          []string
	home          string
	size          sizeFlag
	sized         bool // by --size
	headless      bool
	dedicated     bool
	alert         bool
	frames        uint
	output        string
	help, version bool
}

func (l *commandLine) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("glint", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	l.size = sizeFlag{1280, 720}
	flags.StringArrayVar(&l.data, "data", nil, "a game folder `DIR`, or an installation that holds baseq2; repeatable, the last wins")
	flags.StringVar(&l.home, "home", "", "the `DIR` for your files, searched before all else (default "+defaultHome+")")
	flags.Var(&l.size, "size", "the size of the window or the off-screen picture")
	flags.BoolVar(&l.headless, "headless", false, "open no window; run all the commands, then exit")
	flags.BoolVar(&l.dedicated, "dedicated", false, "run only a server, with a console on standard input")
	flags.BoolVar(&l.alert, "alert", false, "also show a failure in a box, by zenity or xmessage; for a start without a terminal")
	flags.UintVar(&l.frames, "frames", 0, "end a timedemo after `N` frames")
	flags.StringVarP(&l.output, "output", "o", "", "the `FILE` that compile writes (default: the source's name with .bsp)")
	flags.BoolVarP(&l.help, "help", "h", false, "show this text")
	flags.BoolVar(&l.version, "version", false, "show the version")
	return flags
}

func usage() string {
	return `Usage:
  glint [flags] [+command args]...                 play the built-in game, or +map NAME
  glint --dedicated [flags] [+command args]...     run a server for others, by default a deathmatch
  glint timedemo [flags] [DEMO] [+command args]... play a demo as fast as possible and print its figures
  glint inspect FILE...                            describe maps, models, pictures and packs as JSON
  glint compile [--data DIR]... IN.map [-o OUT]    compile a map
  glint mapkit DIR                                 write what TrenchBroom needs to make maps

Flags:
` + new(commandLine).flags().FlagUsages() + `
In the game, the ` + "`" + ` key opens the console; cmdlist, cvarlist and help NAME explain it.
`
}

func parseCommandLine(args []string) (*commandLine, error) {
	l := new(commandLine)
	flags := l.flags()
	if len(args) > 0 && args[0] != inspectMode && args[0] != compileMode && args[0] != mapKitMode {
		args = l.takeCommands(args, flags)
	}
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	l.sized = flags.Changed("size")
	words := flags.Args()
	if len(words) > 0 {
		l.mode, l.operands = words[0], words[1:]
	}
	if l.help || l.version {
		return l, nil
	}
	for _, command := range l.commands {
		if command[0] == "set" && len(command) == 3 {
			l.settings = append(l.settings, [2]string(command[1:]))
		}
	}
	l.commands = slices.DeleteFunc(l.commands, func(command []string) bool { return command[0] == "set" && len(command) == 3 })
	switch {
	case len(words) > 0 && !slices.Contains([]string{inspectMode, timedemoMode, compileMode, mapKitMode}, l.mode):
		return nil, fmt.Errorf("%q is no subcommand; console commands start with +", l.mode)
	case l.mode != "" && l.dedicated:
		return nil, fmt.Errorf("--dedicated is not for %s", l.mode)
	case l.mode == inspectMode && len(l.operands) == 0:
		return nil, errors.New("inspect needs a file")
	case l.mode == compileMode && len(l.operands) != 1:
		return nil, errors.New("compile needs one .map file")
	case l.mode == mapKitMode && len(l.operands) != 1:
		return nil, errors.New("mapkit needs one folder to write to")
	case l.mode != compileMode && flags.Changed("output"):
		return nil, errors.New("-o is only for compile")
	case l.mode == timedemoMode && len(l.operands) > 1:
		return nil, errors.New("timedemo plays one demo")
	case l.mode != timedemoMode && flags.Changed("frames"):
		return nil, errors.New("--frames is only for timedemo")
	}
	return l, nil
}

// takeCommands removes each +command and its arguments, which run up to the next +command or --flag
// so that they can be negative numbers. A binding's +button is an argument of bind, though.
func (l *commandLine) takeCommands(args []string, flags *pflag.FlagSet) (rest []string) {
	var command *[]string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		isBound := command != nil && len(*command) == 2 && (*command)[0] == "bind"
		switch {
		case strings.HasPrefix(arg, "--"):
			command, rest = nil, append(rest, arg)
			if flag := flags.Lookup(arg[2:]); flag != nil && flag.NoOptDefVal == "" && i+1 < len(args) {
				i++
				rest = append(rest, args[i])
			}
		case strings.HasPrefix(arg, "+") && strings.TrimSpace(arg[1:]) != "" && !isBound:
			l.commands = append(l.commands, strings.Fields(arg[1:]))
			command = &l.commands[len(l.commands)-1]
		case command != nil:
			*command = append(*command, arg)
		default:
			rest = append(rest, arg)
		}
	}
	return rest
}

type sizeFlag image.Point

func (s *sizeFlag) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }

func (s *sizeFlag) Type() string { return "WxH" }

func (s *sizeFlag) Set(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	x, badX := strconv.Atoi(width)
	y, badY := strconv.Atoi(height)
	if badX != nil || badY != nil || min(x, y) < 1 || max(x, y) > maxSize {
		return fmt.Errorf("want WIDTHxHEIGHT, each from 1 to %d", maxSize)
	}
	*s = sizeFlag{x, y}
	return nil
}
