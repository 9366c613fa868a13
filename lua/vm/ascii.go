package vm

// Character classes as C has them in the "C" locale: no byte above 127 belongs to any.

const spaces = " \t\n\v\f\r"

func isSpace(char byte) bool    { return char == ' ' || '\t' <= char && char <= '\r' }
func isDigit(char byte) bool    { return '0' <= char && char <= '9' }
func isLetter(char byte) bool   { return toLower(char) != toUpper(char) }
func isHexDigit(char byte) bool { return isDigit(char) || 'a' <= toLower(char) && toLower(char) <= 'f' }
func isControl(char byte) bool  { return char < ' ' || char == 0x7f }
func isGraphic(char byte) bool  { return '!' <= char && char <= '~' }

func toLower(char byte) byte {
	if 'A' <= char && char <= 'Z' {
		return char + 'a' - 'A'
	}
	return char
}

func toUpper(char byte) byte {
	if 'a' <= char && char <= 'z' {
		return char - ('a' - 'A')
	}
	return char
}
