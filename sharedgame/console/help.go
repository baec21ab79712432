package console

import (
	"fmt"
	"io"
	"strings"
)

func (c *Console) registerHelpCommands() {
	c.Register(Command{Name: "help", Usage: "[NAME]", MaxArgs: 1, Run: c.help, Complete: c.names,
		Help: "Explains a command, cvar or alias."})
	c.Register(Command{Name: "cmdlist", Usage: "[TEXT]", MaxArgs: 1, Run: c.listCommands,
		Help: "Lists the commands, or those whose names contain TEXT."})
	c.Register(Command{Name: "cvarlist", Usage: "[TEXT]", MaxArgs: 1, Run: c.listCvars,
		Help: "Lists the cvars, or those whose names contain TEXT."})
}

func (c *Console) help(call *Call) error {
	if len(call.Args) == 0 {
		call.Printf("cmdlist, cvarlist and bindlist show what there is; help NAME explains one.\n")
		return nil
	}
	name := fold(call.Args[0])
	if command, ok := c.commands[name]; ok {
		call.Printf("%s\n  %s\n", command.synopsis(), command.Help)
	} else if _, ok := c.aliases[name]; ok {
		call.Printf("%s\n", c.aliasStatus(name))
	} else if v, ok := c.cvars[name]; ok {
		call.Printf("%s\n", v.status())
		if v.spec.Help != "" {
			call.Printf("  %s\n", v.spec.Help)
		}
		call.Printf("  Takes %s.\n", v.domain.description)
	} else {
		return fmt.Errorf("no command, cvar or alias is named %q", name)
	}
	return nil
}

func (c *Console) listCommands(call *Call) error {
	for _, name := range c.commandNames() {
		if strings.Contains(name, fold(call.rest(0))) {
			call.Printf("%s\n", c.commands[name].synopsis())
		}
	}
	return nil
}

func (c *Console) listCvars(call *Call) error {
	for _, name := range c.CvarNames() {
		if strings.Contains(name, fold(call.rest(0))) {
			call.Printf("%s\n", c.cvars[name].status())
		}
	}
	return nil
}

// WriteManual writes two Markdown sections, each a table: the commands, and the registered cvars.
func (c *Console) WriteManual(w io.Writer) error {
	var manual strings.Builder
	row := func(cells ...string) {
		for _, cell := range cells {
			manual.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		manual.WriteString("|\n")
	}
	code := func(text string) string { return "`" + text + "`" }

	manual.WriteString("## Commands\n\n| Command | Meaning |\n|---|---|\n")
	for _, name := range c.commandNames() {
		row(code(c.commands[name].synopsis()), c.commands[name].Help)
	}
	manual.WriteString("\n## Cvars\n\n| Cvar | Default | Takes | Saved | Meaning |\n|---|---|---|---|---|\n")
	for _, name := range c.CvarNames() {
		v, saved := c.cvars[name], "no"
		if v.spec.Archive {
			saved = "yes"
		}
		if v.typed != nil {
			row(code(v.name), code(word(v.initial)), v.domain.description, saved, v.spec.Help)
		}
	}
	_, err := io.WriteString(w, manual.String())
	return err
}
