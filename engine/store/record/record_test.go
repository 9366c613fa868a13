package record

import (
	"fmt"
	"testing"
)

type sample struct {
	n     int16
	items []any
	name  string
}

func (s *sample) fields(f *Fields) {
	Int(f, "n", &s.n)
	List(f, "items", &s.items, func(f *Fields, item *any) { Scalar(f, "value", item) })
	Group(f, "inner", &s.name, func(f *Fields, name *string) { Text(f, "name", name) })
}

var example = sample{-2, []any{true, 1.0, "a", nil}, "hi"}

func TestTheBytesNeverChange(t *testing.T) {
	if got := fmt.Sprintf("%x", new(Fields).Append(nil, example.fields)); got != "0308020104000000000000f03f06026100046869" {
		t.Errorf("the bytes are %s", got)
	}
}

func TestAValueThatNoLongerSuitsItsFieldIsAnError(t *testing.T) {
	for _, values := range []Values{{"n": int64(1 << 20)}, {"n": "text"}, {"inner": true}} {
		if new(Fields).Assign(values, new(sample).fields) == nil {
			t.Errorf("%v was taken", values)
		}
	}
}

func FuzzReadingByPlaceAndByNameAgree(f *testing.F) {
	f.Add(new(Fields).Append(nil, example.fields))
	f.Add([]byte{0, 0xFE, 0xFF, 0xFF, 0x7F})
	f.Fuzz(func(t *testing.T, data []byte) {
		var direct, named sample
		errDirect := new(Fields).Read(data, direct.fields)
		values, err := Parse(Describe(new(sample).fields), data)
		if err == nil {
			err = new(Fields).Assign(values, named.fields)
		}
		if (err == nil) != (errDirect == nil) || err == nil && fmt.Sprint(direct) != fmt.Sprint(named) {
			t.Errorf("by place %v, %v; by name %v, %v", direct, errDirect, named, err)
		}
	})
}
