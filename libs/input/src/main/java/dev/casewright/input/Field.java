package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A value in someone's document, with its path, so that each complaint about it names the place. */
public record Field(String path, JsonNode node) {

    public static Field root(JsonNode node) {
        return new Field("", node);
    }

    /** The named member of this object, which may be absent. */
    public Field get(String name) {
        requireObject();
        return new Field(path.isEmpty() ? name : path + "." + name, node.path(name));
    }

    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    public List<String> memberNames() {
        requireObject();
        return node.properties().stream().map(Map.Entry::getKey).toList();
    }

    /** Refuses any other member, since a misspelt one would otherwise be ignored in silence. */
    public Field allowOnly(List<String> names) {
        for (String name : memberNames()) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        path,
                        "unknown field " + Names.quote(name) + "; " + Names.advice(name, names),
                        get(name).path());
            }
        }
        return this;
    }

    /** Text of at most {@code limit} characters, with no control characters or broken surrogate pairs. */
    public String text(int limit) {
        if (!node.isTextual()) {
            throw expected("text");
        }
        String text = node.textValue();
        if (text.length() > limit) {
            throw bad("is " + text.length() + " characters long; the limit is " + limit);
        }
        if (text.codePoints().anyMatch(Field::isUnprintable)) {
            throw bad("holds a control character or half of a surrogate pair");
        }
        return text;
    }

    public int integer(int least, int most) {
        if (!node.isNumber() || !node.canConvertToExactIntegral()) {
            throw expected("a whole number");
        }
        if (!node.canConvertToInt() || node.intValue() < least || node.intValue() > most) {
            throw bad("must be from " + least + " to " + most + ", not " + node.asText());
        }
        return node.intValue();
    }

    public int integerOr(int absent, int least, int most) {
        return isPresent() ? integer(least, most) : absent;
    }

    /** False when absent. */
    public boolean flag() {
        if (isPresent() && !node.isBoolean()) {
            throw expected("true or false");
        }
        return node.booleanValue();
    }

    public List<Field> list(int least, int most) {
        if (!node.isArray()) {
            throw expected("a list");
        }
        if (node.size() < least || node.size() > most) {
            String wanted = least == most
                    ? "it needs exactly " + least
                    : node.size() < least ? "it needs at least " + least : "the limit is " + most;
            throw bad("has " + node.size() + (node.size() == 1 ? " entry; " : " entries; ") + wanted);
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> new Field(path + "[" + i + "]", node.get(i)))
                .toList();
    }

    /** The choice that this text names, in any letter case. {@code what} is a noun for the message. */
    public <T> T choice(String what, List<T> choices, Function<T, String> nameOf) {
        if (!node.isTextual()) {
            throw expected("text");
        }
        List<String> names = choices.stream().map(nameOf).toList();
        int index = Names.indexOf(node.textValue(), names);
        if (index < 0) {
            throw bad(
                    "no " + what + " " + Names.quote(node.textValue()) + "; " + Names.advice(node.textValue(), names));
        }
        return choices.get(index);
    }

    public BadInputException bad(String reason) {
        return new BadInputException(path, reason);
    }

    /** Whether the second path is the first, or lies inside it. */
    static boolean leadsTo(String outer, String inner) {
        return inner.startsWith(outer)
                && (inner.length() == outer.length() || ".[".indexOf(inner.charAt(outer.length())) >= 0);
    }

    private void requireObject() {
        if (!node.isObject()) {
            throw expected("an object");
        }
    }

    private BadInputException expected(String what) {
        if (!isPresent()) {
            return bad("missing; expected " + what);
        }
        String found = node.isArray()
                ? "a list"
                : node.isObject() ? "an object" : node.isTextual() ? Names.quote(node.textValue()) : node.asText();
        return bad("expected " + what + ", not " + found);
    }

    private static boolean isUnprintable(int codePoint) {
        boolean layout = codePoint == '\t' || codePoint == '\n' || codePoint == '\r';
        return (Character.isISOControl(codePoint) && !layout) || Character.getType(codePoint) == Character.SURROGATE;
    }
}
