//go:build !linux

package platform

func hushDriver() {}
