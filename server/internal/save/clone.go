package save

import (
	"reflect"

	"glint/server/internal/game"
)

// cloner copies plain data, in which only slices share memory. For each struct that it has met, it holds the fields that lead to one.
type cloner map[reflect.Type][]int

func (c cloner) clone(actor game.Actor) game.Actor {
	original := reflect.ValueOf(actor).Elem()
	twin := reflect.New(original.Type())
	twin.Elem().Set(original)
	c.detach(twin.Elem())
	return twin.Interface().(game.Actor)
}

// detach gives each slice in a value memory of its own.
func (c cloner) detach(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, i := range c.fieldsWithSlices(v.Type()) {
			c.detach(v.Field(i))
		}
	case reflect.Slice:
		if v.Len() == 0 {
			return
		}
		own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(own, v)
		v.Set(own)
		fallthrough
	case reflect.Array:
		if c.hasSlices(v.Type().Elem()) {
			for i := range v.Len() {
				c.detach(v.Index(i))
			}
		}
	}
}

func (c cloner) hasSlices(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Struct:
		return len(c.fieldsWithSlices(t)) > 0
	case reflect.Array:
		return c.hasSlices(t.Elem())
	}
	return t.Kind() == reflect.Slice
}

func (c cloner) fieldsWithSlices(t reflect.Type) []int {
	fields, known := c[t]
	if !known {
		for i := range t.NumField() {
			if c.hasSlices(t.Field(i).Type) {
				fields = append(fields, i)
			}
		}
		c[t] = fields
	}
	return fields
}
