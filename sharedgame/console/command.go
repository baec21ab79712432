package console

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Command is something that a script can run.
type Command struct {
	Name string
	// Usage shows the arguments, such as "NAME [COUNT]". It may begin with the command's name.
	Usage string
	Help  string
	// MinArgs and MaxArgs bound the number of arguments. A MaxArgs of -1 allows any number.
	MinArgs, MaxArgs int
	// Run does the work. The console adds the command's name to its error.
	Run func(*Call) error
	// Complete, if not nil, lists candidates for the first argument.
	Complete func() []string

	builtIn bool
}

// synopsis is the name and the arguments.
func (c Command) synopsis() string {
	if first, _, _ := strings.Cut(c.Usage, " "); first == c.Name {
		return c.Usage
	}
	return strings.TrimSpace(c.Name + " " + c.Usage)
}

func (c Command) usageError() error {
	return fmt.Errorf("usage: %s", c.synopsis())
}

// Call is one run of a command.
type Call struct {
	Name string   // as registered
	Args []string // without the name

	buffer *Buffer
	origin origin
	until  func() (done bool, err error)
}

// Printf writes a result. It adds no newline.
func (c *Call) Printf(format string, args ...any) {
	fmt.Fprintf(c.buffer.console.options.Out, format, args...)
}

// Floats parses Args[from:] as finite numbers.
func (c *Call) Floats(from int) ([]float32, error) {
	return ParseFloats(c.Args[min(from, len(c.Args)):])
}

// ParseFloats parses a command's arguments as finite numbers.
func ParseFloats(args []string) ([]float32, error) {
	var numbers []float32
	for _, arg := range args {
		number, ok := parseNumber(arg, 32)
		if !ok {
			return nil, notNumber(arg)
		}
		numbers = append(numbers, float32(number))
	}
	return numbers, nil
}

// Hold stops the calling buffer after this command, unless the command returns an error.
// Each Run, the present one included, polls until, and goes on once that is done or gives an error.
// The error counts as this command's failure.
func (c *Call) Hold(until func() (done bool, err error)) {
	c.until = until
}

// Continue runs another command next, name first. The words are neither split nor expanded.
func (c *Call) Continue(args ...string) error {
	return c.buffer.enter(script{name: c.Name, statements: []statement{{words: args}}, caller: c.origin})
}

// ContinueThen is Continue, and calls a function once that command has run.
func (c *Call) ContinueThen(then func(), args ...string) error {
	return c.buffer.enter(script{name: c.Name, statements: []statement{{words: args}, {then: then}}, caller: c.origin})
}

// rest joins Args[from:], so that a value of several words needs no quotes.
func (c *Call) rest(from int) string {
	return strings.Join(c.Args[from:], " ")
}

// parseNumber reads a number that is finite as a float of that many bits.
func parseNumber(text string, bits int) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), bits)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func notNumber(text string) error {
	return fmt.Errorf("%q is not a number%s", text, commaHint(text))
}

// commaHint explains why a number with a decimal comma was refused.
func commaHint(text string) string {
	if _, ok := parseNumber(strings.Replace(text, ",", ".", 1), 64); ok && strings.Contains(text, ",") {
		return " (the decimal mark is a point)"
	}
	return ""
}
