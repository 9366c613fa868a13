package shard

import (
	"errors"
	"os"
	"path"
)

// CreateFileIn gives a Config's CreateFile for a shard folder.
func CreateFileIn(dir string) func(name string, data []byte) error {
	return func(name string, data []byte) error {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return err
		}
		defer root.Close()
		if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return errors.Join(err, root.Remove(name)) // half a file would stop the next start
		}
		return nil
	}
}
