package broken

import "testing"

func BenchmarkMisspelt(b *testing.B) { b.Lop() }
