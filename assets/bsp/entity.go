package bsp

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// Get returns the text of a key, or "" without one. Keys ignore case, and the last of a name wins.
func (e Entity) Get(key string) string {
	for _, pair := range slices.Backward(e) {
		if strings.EqualFold(pair.Key, key) {
			return pair.Value
		}
	}
	return ""
}

// Has reports whether the entity has a key, even an empty one.
func (e Entity) Has(key string) bool {
	return slices.ContainsFunc(e, func(pair Pair) bool { return strings.EqualFold(pair.Key, key) })
}

// Float returns a key's number. An absent or empty key gives fallback;
// text that is no finite number gives fallback and an error.
func (e Entity) Float(key string, fallback float32) (float32, error) {
	var number [1]float64
	if ok, err := e.numbers(key, "a number", math.MaxFloat32, number[:]); !ok {
		return fallback, err
	}
	return float32(number[0]), nil
}

// Int is Float for a whole number of 32 bits, signed or not. It drops a fraction, since editors write "90.0".
func (e Entity) Int(key string, fallback int) (int, error) {
	var number [1]float64
	if ok, err := e.numbers(key, "a whole number of 32 bits", math.MaxUint32, number[:]); !ok {
		return fallback, err
	}
	return int(number[0]), nil
}

// Vector is Float for three numbers with white space between them.
func (e Entity) Vector(key string, fallback mgl32.Vec3) (mgl32.Vec3, error) {
	var v [3]float64
	if ok, err := e.numbers(key, "three numbers", math.MaxFloat32, v[:]); !ok {
		return fallback, err
	}
	return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])}, nil
}

var (
	numbersAndCommas = regexp.MustCompile(`^\s*([-+]?\d+([.,]\d+)?(\s+|$))+$`)
	commaInWire      = regexp.MustCompile(`[\s=][-+]?\d+,\d+([\s;]|$)`)
)

// CheckDecimalMark returns an error for a decimal comma: in a value of only numbers, or in a wire's delay or arguments.
func (p Pair) CheckDecimalMark() error {
	if !strings.Contains(p.Value, ",") || strings.EqualFold(p.Key, "message") {
		return nil
	}
	namesEvent := strings.HasPrefix(strings.ToLower(p.Key), "on")
	if numbersAndCommas.MatchString(p.Value) || namesEvent && commaInWire.MatchString(p.Value) {
		return fmt.Errorf("key %.40q: %.60q has a decimal comma; write a point", p.Key, p.Value)
	}
	return nil
}

// numbers fills into from a key's text and reports whether it did.
func (e Entity) numbers(key, wanted string, limit float64, into []float64) (bool, error) {
	value := e.Get(key)
	fields := strings.Fields(value)
	if len(fields) == 0 {
		return false, nil
	}
	ok := len(fields) == len(into)
	for i := 0; ok && i < len(into); i++ {
		var err error
		into[i], err = strconv.ParseFloat(fields[i], 64)
		ok = err == nil && math.Abs(into[i]) <= limit
	}
	if !ok {
		return false, fmt.Errorf("key %q: %q is not %s", key, value, wanted)
	}
	return true, nil
}
