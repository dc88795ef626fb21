package syntax

import (
	"strings"

	"rosplay/core/internal/source"
)

// properties are a node's tag and anchor. Either may be absent.
type properties struct {
	// tag is in full: "!Ref", or "tag:yaml.org,2002:str" for !!str.
	tag, anchor     string
	tagAt, anchorAt source.Range
}

const standardTagPrefix = "tag:yaml.org,2002:"

// properties adds the tag and anchor that come next on this line, if any, to earlier ones.
func (s *scanner) properties(earlier *properties) *properties {
	for c := s.peek(); c == '!' || c == '&'; c = s.peek() {
		next, start := &properties{}, s.pos
		if c == '!' {
			next.tag = s.tag()
			next.tagAt = source.Span(start, s.pos)
		} else {
			next.anchor = s.anchorName()
			next.anchorAt = source.Span(start, s.pos)
		}
		earlier = s.combine(earlier, next)
		s.pos = skipSpaces(s.text, s.pos)
	}
	return earlier
}

func (s *scanner) combine(first, second *properties) *properties {
	switch {
	case first == nil:
		return second
	case second == nil:
		return first
	case first.tag != "" && second.tag != "":
		panic(s.twoTags(first, second))
	case first.anchor != "" && second.anchor != "":
		panic(syntaxError(second.anchorAt, "A value can have only one anchor, and this one already has &%s. Remove one of them.", first.anchor))
	}
	return &properties{first.tag + second.tag, first.anchor + second.anchor, first.tagAt.Or(second.tagAt), first.anchorAt.Or(second.anchorAt)}
}

// anchorName reads "&name" or "*name".
func (s *scanner) anchorName() string {
	start := s.pos
	s.pos = skipWhile(s.text, start+1, isNameByte)
	if c := s.peek(); s.pos == start+1 || !isBlank(c) && !isOneOf(c, "?:,]}%@`") {
		panic(s.reservedStart(start))
	}
	return s.text[start+1 : s.pos]
}

// isTagByte leaves out the quotes, brackets and $ that YAML allows. No function has one in its
// name, so there a space is missing, as in !Join[a, b].
func isTagByte(c byte) bool { return isNameByte(c) || isOneOf(c, ";/?:@&=+,.!~*()%") }

func (s *scanner) tag() string {
	start := s.pos
	var tag string
	if s.at(start+1) == '<' {
		s.pos = skipWhile(s.text, start+2, isTagByte)
		if tag = s.text[start+2 : s.pos]; tag == "" || s.peek() != '>' {
			panic(s.reservedStart(start))
		}
		s.pos++
	} else {
		s.pos = skipWhile(s.text, start, isTagByte)
		tag = s.expandHandle(start)
	}
	if !isBlank(s.peek()) {
		if s.pos == start+1 {
			panic(s.reservedStart(start))
		}
		panic(s.unspacedTag(source.Span(start, s.pos)))
	}
	return tag
}

// expandHandle replaces the "!", "!!" or "!name!" of the tag just read by what it means.
func (s *scanner) expandHandle(start int) string {
	tag := s.text[start:s.pos]
	length := strings.IndexByte(tag[1:], '!') + 2
	handle, name := tag[:length], tag[length:]
	switch prefix, declared := s.tagPrefixes[handle]; {
	case declared && name != "":
		return prefix + name
	case handle == "!":
		return tag
	case handle == "!!" && name != "":
		return standardTagPrefix + name
	}
	panic(s.reservedStart(start))
}
