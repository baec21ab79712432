package assets

import "glint/assets/model"

// DecodeModel lets tests load a model without writing a file.
func DecodeModel(name string, data []byte) (*model.Model, error) {
	return decodeModel(kindOf(name, data), data)
}
