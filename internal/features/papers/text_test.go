package papers

import (
	"strings"
	"testing"
)

func FuzzPagesFromAClientStayOnTheirPage(f *testing.F) {
	f.Add([]byte("\x00\x01\x00\x01\x00\x03a\fb\x00\x00c\nd\xff\x00"))
	f.Add([]byte("\x00\x02\x00\x01\xff\xff\x00\x02\x00\x09a"))
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, lines := range (&reader{rest: body}).pages() {
			page := cleanPage(lines)
			pages := paginate(bind([][]string{page, {"next"}}), narrowLine)
			if len(pages) != 2 || strings.Join(pages[0], "\n") != strings.TrimRight(strings.Join(page, "\n"), "\n") {
				t.Errorf("%q became %q", lines, pages)
			}
		}
	})
}
