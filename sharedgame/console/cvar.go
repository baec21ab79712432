package console

import (
	"fmt"
	"math"
)

// cvar is a setting as scripts see it: as text.
type cvar struct {
	name          string
	text, initial string
	spec          Spec
	domain        domain
	typed         typedValue // nil for one that only a script has named
}

// domain is the set of values that a cvar takes.
type domain struct {
	description string
	choices     []string
	low, high   float64 // where inc and dec stop
}

type typedValue interface {
	// assign parses and stores text and returns its canonical form, unless it is outside the domain.
	assign(text string) (string, bool)
}

func textDomain() domain {
	return domain{description: "one line of text without quotes", low: math.Inf(-1), high: math.Inf(1)}
}

// Set gives a cvar a value, as the set command does. If no such cvar is registered,
// it holds the text for scripts, and for a later registration to adopt.
func (c *Console) Set(name, value string) error {
	v, ok := c.cvars[fold(name)]
	if !ok {
		if !isName(name) {
			return fmt.Errorf("%q cannot name a cvar", name)
		}
		if len(c.cvars) >= maxNames {
			return fmt.Errorf("there may be %d cvars", maxNames)
		}
		v = &cvar{name: name, initial: value, domain: textDomain()}
	}
	if err := v.set(value); err != nil {
		return err
	}
	c.cvars[fold(name)] = v
	return nil
}

// Value returns a cvar's value as text, or "" if there is no such cvar.
func (c *Console) Value(name string) string {
	if v, ok := c.cvars[fold(name)]; ok {
		return v.text
	}
	return ""
}

// Status returns what a cvar's name alone prints, or "" if there is no such cvar.
func (c *Console) Status(name string) string {
	if v, err := c.cvar(name); err == nil {
		return v.status()
	}
	return ""
}

func (c *Console) cvar(name string) (*cvar, error) {
	if v, ok := c.cvars[fold(name)]; ok {
		return v, nil
	}
	return nil, fmt.Errorf("no cvar is named %q", name)
}

func (v *cvar) set(text string) error {
	// What a config file could not hold is refused here, so that writing one never fails.
	canonical, ok := text, isQuotable(text)
	if ok && v.typed != nil {
		canonical, ok = v.typed.assign(text)
	}
	if !ok {
		return fmt.Errorf("%s takes %s, not %.60q%s", v.name, v.domain.description, text, commaHint(text))
	}
	changed := canonical != v.text
	if v.text = canonical; changed && v.spec.OnChange != nil {
		v.spec.OnChange()
	}
	return nil
}

func (v *cvar) status() string {
	if v.typed == nil || v.text == v.initial {
		return fmt.Sprintf("%s is %s", v.name, quote(v.text))
	}
	return fmt.Sprintf("%s is %s (default %s)", v.name, quote(v.text), quote(v.initial))
}
