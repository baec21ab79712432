package game

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

type keyField struct {
	name, help string
	index      []int
	takesZero  bool
	common     bool // it is one of Entity's
}

type flagField struct {
	FlagInfo
	index []int
}

// maxKeySeconds keeps every time that a map states far from overflow.
const maxKeySeconds = 1e7

func (c *Class) findFields(structure reflect.Type, path []int) {
	common := len(path) > 0 && structure.PkgPath() == reflect.TypeFor[Entity]().PkgPath()
	for field := range structure.Fields() {
		index, help := slices.Concat(path, field.Index), field.Tag.Get("help")
		key, option, _ := strings.Cut(field.Tag.Get("key"), ",")
		switch bits := field.Tag.Get("flag"); {
		case key != "":
			c.keys = append(c.keys, keyField{key, help, index, option == "zero", common})
		case bits != "":
			c.flags = append(c.flags, flagField{FlagInfo{field.Name, help, parseFlagTag(bits)}, index})
		case field.Anonymous && field.Type.Kind() == reflect.Struct:
			c.findFields(field.Type, index)
		}
	}
}

func parseFlagTag(tag string) (bits [2]int) {
	for part := range strings.SplitSeq(tag, ",") {
		dialect, number, named := strings.Cut(part, "=")
		if !named {
			number = part
		}
		bit, err := strconv.Atoi(number)
		if err != nil || named && dialect != "xp" && dialect != "q2" {
			panic("bad flag tag " + tag)
		}
		for d := range bits {
			if !named || dialect == sharedgame.Dialect(d).String() {
				bits[d] = bit
			}
		}
	}
	return bits
}

// read sets an entity's keys, flags and wires. A key that cannot be read keeps its default.
func (c *Class) read(actor Actor, keys bsp.Entity, dialect sharedgame.Dialect) error {
	e, fields := actor.Core(), reflect.ValueOf(actor).Elem()
	origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
	yaw, badYaw := keys.Float("angle", 0)
	angles, badAngles := keys.Vector("angles", mgl32.Vec3{0, yaw, 0})
	for i, degrees := range angles {
		if mgl32.Abs(degrees) > 360 { // exactly 360 is a direction, where 0 is none
			angles[i] = wrapDegrees(degrees)
		}
	}
	e.State.Origin, e.State.Angles = origin, angles
	problems := []error{badOrigin, badYaw, badAngles}

	for _, key := range c.keys {
		if keys.Has(key.name) {
			problems = append(problems, key.read(fields.FieldByIndex(key.index), keys))
		}
	}
	e.Spawnflags &^= filtersOf(dialect).all()
	for _, flag := range c.flags {
		if e.Spawnflags&flag.Bits[dialect] != 0 {
			fields.FieldByIndex(flag.index).SetBool(true)
		}
	}
	for _, pair := range keys {
		switch {
		case c.reads(pair.Key):
		case c.isWireKey(pair.Key):
			problems = append(problems, e.AddWires(pair.Key, pair.Value))
		default:
			e.Custom = append(e.Custom, pair)
		}
	}
	return errors.Join(problems...)
}

func (c *Class) reads(key string) bool {
	key = strings.ToLower(key)
	return key == "origin" || key == "angle" || key == "angles" ||
		slices.ContainsFunc(c.keys, func(k keyField) bool { return strings.EqualFold(k.name, key) })
}

func (k *keyField) read(field reflect.Value, keys bsp.Entity) (err error) {
	if number, bad := keys.Float(k.name, 0); bad == nil && number == 0 && field.Kind() != reflect.String && field.Kind() != reflect.Bool && !k.takesZero {
		return nil
	}
	switch target := field.Addr().Interface().(type) {
	case *string:
		if *target = keys.Get(k.name); k.name == "message" {
			*target = strings.ReplaceAll(*target, `\n`, "\n") // a map's text cannot hold a line break
		}
	case *int:
		*target, err = keys.Int(k.name, *target)
	case *float32:
		*target, err = keys.Float(k.name, *target)
	case *mgl32.Vec3:
		*target, err = keys.Vector(k.name, *target)
	case *bool:
		var number int
		if number, err = keys.Int(k.name, 0); err == nil {
			*target = number != 0
		}
	case *sharedgame.Time:
		var seconds float32
		seconds, err = keys.Float(k.name, float32(target.Seconds()))
		*target = sharedgame.Seconds(float64(mgl32.Clamp(seconds, -maxKeySeconds, maxKeySeconds)))
	default:
		panic("map key " + k.name + " has an unsupported type")
	}
	return err
}
