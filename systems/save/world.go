package save

import (
	"bytes"
	"math"
	"strings"

	"moonstone/components"
	"moonstone/engine/store/record"
)

// The names of the records that belong to no entity.
const (
	serialsName    = "serials"
	recordsName    = "record_serials"
	terrainName    = "terrain"
	groundName     = "ground"
	componentsName = "components"
	propPrefix     = "prop:"
)

// serialsSkipped is how far ahead of the serials in use a checkpoint says they are. Those issued
// between it and a crash are then not issued again.
const serialsSkipped = 1 << 16

func serialsFields(f *record.Fields, v *components.Issued) {
	record.Int(f, "mobile", &v.Mobile)
	record.Int(f, "item", &v.Item)
}

// recordsFields is apart from serialsFields, which worlds had before there were records.
func recordsFields(f *record.Fields, v *components.Issued) { record.Int(f, "record", &v.Record) }

func (s *System) readWorld() error {
	values, err := s.File.Values()
	if err != nil {
		return err
	}
	props := components.Props{}
	var issued components.Issued
	for name, data := range values {
		var value any
		if key, isProp := strings.CutPrefix(name, propPrefix); isProp {
			err = s.codec.fields.Read(data, func(f *record.Fields) { record.Scalar(f, "value", &value) })
			props[key], s.worldProps[key] = value, value
		} else if name == serialsName {
			err = s.codec.fields.Read(data, func(f *record.Fields) { serialsFields(f, &issued) })
		} else if name == recordsName {
			err = s.codec.fields.Read(data, func(f *record.Fields) { recordsFields(f, &issued) })
		}
		if err != nil {
			return err
		}
	}
	s.Store.SetIssued(issued)
	s.Store.Props.Set(s.World, props)
	pieces, err := s.codec.split(nil, values[componentsName])
	if err != nil {
		return err
	}
	s.codec.unknown[0] = pieces
	s.adopt(0, s.World)
	s.fresh = values[serialsName] == nil
	if err := s.readPast(values); err != nil {
		return err
	}
	s.batch.Values[terrainName] = append([]byte{}, s.Terrain...)
	return nil
}

// collectWorld adds the world's own records to the batch. Its props are stored one by one, since
// there may be very many.
func (s *System) collectWorld(skip components.Serial) {
	issued := s.Store.Issued()
	issued.Mobile += skip
	issued.Item += skip
	issued.Record += skip
	s.batch.Values[recordsName] = s.codec.fields.Append(nil, func(f *record.Fields) { recordsFields(f, &issued) })
	s.batch.Values[serialsName] = s.codec.fields.Append(nil, func(f *record.Fields) { serialsFields(f, &issued) })
	if layouts := s.codec.layouts; len(layouts) > s.layoutsWritten {
		s.batch.Layouts, s.layoutsWritten = layouts, len(layouts)
	}
	if !s.worldChanged {
		return
	}
	s.worldChanged = false
	s.batch.Values[componentsName] = bytes.Clone(s.codec.encode(s.World, 0))
	props := *s.Store.Props.Get(s.World)
	for key, value := range props {
		if !same(value, s.worldProps[key]) {
			s.worldProps[key] = value
			s.batch.Values[propPrefix+key] = s.codec.fields.Append(nil, func(f *record.Fields) { record.Scalar(f, "value", &value) })
		}
	}
	if len(s.worldProps) == len(props) {
		return
	}
	for key := range s.worldProps {
		if props[key] == nil {
			delete(s.worldProps, key)
			s.batch.Values[propPrefix+key] = nil
		}
	}
}

// same compares numbers by their bits, so that NaN is itself and -0 is not 0.
func same(a, b any) bool {
	x, isNumber := a.(float64)
	if y, both := b.(float64); isNumber && both {
		return math.Float64bits(x) == math.Float64bits(y)
	}
	return a == b
}
