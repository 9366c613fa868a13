// Package moongate tests Moonstone against content in the formats of Moongate, another UO server. The folder in
// testdata was written for these tests, and has none of Moonstone's own scripts.
package moongate
