package dev.casewright.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the parser's complaints, which speak of its own classes and settings, in an author's words. */
final class SyntaxFault {
    /** The first that matches is taken. A captured group is quoted in place of the {@code %s}. */
    private static final List<Wording> WORDINGS = List.of(
            new Wording("^Duplicate field '(.*)'", "the key %s appears twice in one object"),
            new Wording("^Unrecognized token '(.*?)':", "%s is not a value; text goes in double quotes"),
            new Wording("^Non-standard token '(.*?)':", "%s is not a number that JSON allows"),
            new Wording("^Unexpected end-of-input", "it ends too soon; a closing bracket or quote is missing"),
            new Wording("nesting depth", "it is nested too deep; the limit is " + JsonText.MAX_DEPTH + " levels"),
            new Wording("exceeds the maximum", "a number, key or text is far too long"),
            new Wording("^Unexpected close marker '(.)'", "%s has no opening bracket to match"),
            new Wording(
                    "^Illegal unquoted character",
                    "a line break or control character is inside text; is a closing quote missing?"),
            new Wording(
                    "character escape",
                    "a backslash starts an escape that JSON doesn't have; write \\\\ for a backslash"),
            new Wording("numeric value", "a number is not written as JSON writes them, such as 7, -7 or 0.5"),
            new Wording("\\(code (?:47|35)\\)", "JSON has no comments"),
            new Wording("\\(code 96\\)", "a Markdown code fence is no part of JSON; remove it"),
            new Wording("\\(code (?:39|8216|8217|8220|8221)[ )]", "keys and text go in straight double quotes"),
            new Wording(
                    "\\(code (?:160|8203|8239|65279)[ )]", "a no-break or invisible space is here; use a plain one"),
            new Wording(
                    "\\(code (?:93|125)\\).*(?:field name|expected a)",
                    "a value is missing, or a comma is left over before the closing bracket"),
            new Wording("expecting comma", "a comma or a closing bracket is missing"),
            new Wording("expecting a colon", "a colon is missing after the key"),
            new Wording("start field name", "expected a key in double quotes"),
            new Wording("^Unexpected character \\('(.)'", "%s can't stand here"));

    private SyntaxFault() {}

    static String causeOf(JsonProcessingException fault, String text) {
        if (text.indexOf('\0') >= 0) {
            return "this is not UTF-8 text; save the file as UTF-8";
        }
        for (Wording wording : WORDINGS) {
            Matcher found = wording.complaint().matcher(fault.getOriginalMessage());
            if (found.find()) {
                return found.groupCount() == 0
                        ? wording.cause()
                        : wording.cause().replace("%s", Names.quote(found.group(1)));
            }
        }
        return "this character can't stand here";
    }

    private record Wording(Pattern complaint, String cause) {
        Wording(String complaint, String cause) {
            this(Pattern.compile(complaint, Pattern.DOTALL), cause);
        }
    }
}
