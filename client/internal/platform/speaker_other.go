//go:build !linux && !nodevices

package platform

func hushDriver() {}
