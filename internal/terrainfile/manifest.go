package terrainfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ManifestName is the file that marks a client's folder as exported.
const ManifestName = "moonstone.json"

// Manifest says that a folder's maps are the generated terrain of a seed.
type Manifest struct {
	Seed uint64 `json:"generated_from_seed"`
}

// Encode gives the file.
func (m Manifest) Encode() []byte {
	data, _ := json.Marshal(m) // a number cannot fail
	return append(data, '\n')
}

// ReadManifest gives a folder's manifest, or nil if it has none.
func ReadManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, ManifestName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var fields struct {
		Seed *uint64 `json:"generated_from_seed"`
	}
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &fields)
	}
	if err == nil && fields.Seed == nil {
		err = errors.New("it lacks generated_from_seed")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w; write the folder again with: moonstone export client", path, err)
	}
	return &Manifest{Seed: *fields.Seed}, nil
}
