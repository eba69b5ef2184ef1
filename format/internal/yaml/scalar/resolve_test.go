package scalar

import "testing"

func TestResolve(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       Value
	}{
		{"yes", "Yes", Value{Bool, "true"}},
		{"off", "OFF", Value{Bool, "false"}},
		{"single letter", "y", Value{String, "y"}},
		{"empty", "", Value{Null, "null"}},
		{"tilde", "~", Value{Null, "null"}},
		{"decimal", "16", Value{Int, "16"}},
		{"hexadecimal", "0x1_0", Value{Int, "16"}},
		{"octal", "020", Value{Int, "16"}},
		{"invalid octal", "09", Value{String, "09"}},
		{"base 60", "-1:30", Value{Int, "-90"}},
		{"base-60 float", "-1:30.5", Value{Float, "-90.5"}},
		{"whole float", "2.00", Value{Float, "2.0"}},
		{"exponent", "1.0e+3", Value{Float, "1000.0"}},
		{"exponent without a point", "1e3", Value{String, "1e3"}},
		{"out of range", "1.0e+999", Value{Float, "+Inf"}},
		{"infinity", "-.INF", Value{Float, "-Inf"}},
		{"not a number", ".NaN", Value{Float, "NaN"}},
		{"date", "2012-10-17", Value{String, "2012-10-17"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := Resolve(c.text); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestNumberFromJSON(t *testing.T) {
	for _, c := range []struct{ name, json, want string }{
		{"no exponent", "1.50", "1.50"},
		{"no point and no sign", "1e3", "1.0e+3"},
		{"point and sign", "1.5E-3", "1.5E-3"},
		{"word with an e", "true", "true"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := NumberFromJSON(c.json); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
