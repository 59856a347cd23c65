package dev.casewright.shapes.rule;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lines of {@code id: rule} or {@code id (name): rule}. A # begins a comment. */
final class RuleFile {
    private static final int LONGEST_ID = 32;
    private static final int LONGEST_NAME = 100;
    private static final Pattern HEAD = Pattern.compile("([^():]*+)(?:\\(([^()]*+)\\)\\h*+)?:");
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*");

    private RuleFile() {}

    static List<Entry> read(String text, int mostRules) {
        List<String> lines =
                (text.startsWith("\uFEFF") ? text.substring(1) : text).lines().toList();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).split("#", -1)[0];
            String place = "line " + (i + 1);
            if (Names.tidy(line).isEmpty()) {
                continue;
            }
            if (entries.size() == mostRules) {
                throw new BadInputException(place, "too many rules; the limit is " + mostRules);
            }
            try {
                entries.add(new Entry(place, rule(line)));
            } catch (BadInputException e) {
                throw e.within(place);
            }
        }
        return entries;
    }

    private static NamedRule rule(String line) {
        if (line.chars().anyMatch(c -> c != '\t' && Character.isISOControl(c))) {
            throw new BadInputException("", "holds a control character; save the file as plain text in UTF-8");
        }
        Matcher head = HEAD.matcher(line);
        if (!head.lookingAt()) {
            throw new BadInputException(
                    "", "expected an id, a colon and a rule, such as \"starry: there are at least 2 stars\"");
        }
        String id = Names.tidy(head.group(1));
        if (id.length() > LONGEST_ID || !ID.matcher(id).matches()) {
            throw new BadInputException(
                    "", "an id is 1 to " + LONGEST_ID + " letters, digits, - or _, not " + Names.quote(id));
        }
        String name = head.group(2) == null ? "" : Names.tidy(head.group(2));
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException(
                    "",
                    "the name of " + Names.quote(id) + " is " + name.length() + " characters long; the limit is "
                            + LONGEST_NAME);
        }
        String rest = line.substring(head.end());
        int start = line.length() - rest.stripLeading().length();
        Rule rule = Rule.parse(rest.strip(), line.codePointCount(0, start));
        return new NamedRule(id, name.isEmpty() ? rule.text() : name, rule);
    }

    record Entry(String place, NamedRule rule) {}
}
