// Package probe tests the functions of shaders/lib on the device, against closed forms and numerical integration.
//
// A probe is a function in a shader of testdata, which is compiled when its test runs.
// It is called once for each of many arguments, and all calls share one Given record.
package probe
