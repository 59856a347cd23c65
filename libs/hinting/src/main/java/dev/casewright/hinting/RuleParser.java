package dev.casewright.hinting;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a rule file by recursive descent. docs/hints.md has the grammar. */
final class RuleParser {
    static final int MAX_RULES = 100;
    static final int MAX_NESTING = 16;
    static final int MAX_WINDOW = 100;
    private static final int MAX_NAME = 60;
    private static final int MAX_PRIORITY = 1000;
    private static final Duration LONGEST = Duration.ofHours(24);

    private final Words words;
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Set<String> settingsGiven = new HashSet<>();
    private Strategy strategy = Strategy.ENDS;
    private int window = 5;
    private long sampleEvery = Duration.ofMinutes(1).toMillis();
    private long quietFor = Duration.ofMinutes(1).toMillis();
    private long abandonedAfter = Duration.ofMinutes(30).toMillis();

    RuleParser(Words words) {
        this.words = words;
    }

    Rulebook rulebook() {
        while (!words.atEnd()) {
            Words.Word first = words.peek();
            if (words.accept("rule")) {
                String name = name();
                words.accept(":");
                words.expect("when");
                rule(first, name);
            } else if (words.accept("when")) {
                rule(first, "#" + (rules.size() + 1));
            } else {
                setting(first);
            }
        }
        return new Rulebook(new Pace(sampleEvery, quietFor, abandonedAfter), List.copyOf(rules.values()));
    }

    private void setting(Words.Word first) {
        if (words.accept("strategy")) {
            strategy = words.oneOf(Strategy.class);
        } else if (words.accept("window")) {
            window = window();
        } else if (words.accept("sample")) {
            sampleEvery = timeAfter("every", 1);
        } else if (words.accept("quiet")) {
            quietFor = timeAfter("for", 0);
        } else if (words.accept("abandoned")) {
            abandonedAfter = timeAfter("after", 1);
        } else {
            throw words.unexpected();
        }
        if (!rules.isEmpty()) {
            throw first.fault(first.shown() + " is a setting of the whole file, and goes before the first rule");
        }
        once(first, settingsGiven);
    }

    private String name() {
        Words.Word name = words.take();
        if (!name.text().matches("\\p{L}.{0," + (MAX_NAME - 1) + "}")
                || name.key().equals("when")) {
            throw name.fault("a rule needs a name that starts with a letter and has at most " + MAX_NAME
                    + " characters, not " + name.shown());
        }
        if (rules.containsKey(name.key())) {
            throw name.fault("there is already a rule named " + name.shown());
        }
        return name.key();
    }

    private void rule(Words.Word first, String name) {
        if (rules.size() == MAX_RULES) {
            throw first.fault("a file may have at most " + MAX_RULES + " rules");
        }
        Condition when = either(0);
        words.expect("then");
        boolean misleading = !words.accept("helpful");
        if (misleading) {
            words.expect("misleading");
        }
        int priority = 0;
        long cooldown = Duration.ofMinutes(2).toMillis();
        Set<String> given = new HashSet<>();
        while (true) {
            Words.Word option = words.peek();
            if (words.accept("priority")) {
                priority = words.number("a priority", 0, MAX_PRIORITY);
            } else if (words.accept("cooldown")) {
                cooldown = time(0);
            } else {
                break;
            }
            once(option, given);
        }
        rules.put(name, new Rule(name, when, misleading, priority, cooldown));
    }

    private Condition either(int depth) {
        return joined("or", () -> joined("and", () -> single(depth)));
    }

    private Condition joined(String joint, Supplier<Condition> part) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (words.accept(joint));
        return parts.size() == 1 ? parts.get(0) : new Condition.Joined(joint.equals("and"), List.copyOf(parts));
    }

    private Condition single(int depth) {
        Words.Word first = words.peek();
        if (depth > MAX_NESTING) {
            throw first.fault("\"not\" and parentheses may nest at most " + MAX_NESTING + " deep");
        }
        if (words.accept("not")) {
            return new Condition.Not(single(depth + 1));
        }
        if (words.accept("(")) {
            Condition inner = either(depth + 1);
            words.expect(")");
            return inner;
        }
        if (words.accept("idle")) {
            long idle = timeAfter("for", 1);
            if (idle >= abandonedAfter) {
                throw first.fault("a game is abandoned before it is idle for this long; raise \"abandoned after\"");
            }
            return new Condition.Idle(idle);
        }
        return trending(words.oneOf(Metric.class));
    }

    private Condition trending(Metric metric) {
        refuseValues();
        words.expect("is");
        boolean negated = words.accept("not");
        refuseValues();
        Trend trend = words.accept("improving") ? Trend.INCREASING : words.oneOf(Trend.class);
        Strategy by = strategy;
        int over = window;
        Set<String> given = new HashSet<>();
        while (true) {
            Words.Word option = words.peek();
            if (words.accept("by")) {
                by = words.oneOf(Strategy.class);
            } else if (words.accept("over")) {
                over = window();
            } else {
                break;
            }
            once(option, given);
        }
        Condition trending = new Condition.Trending(metric, trend, by, over);
        return negated ? new Condition.Not(trending) : trending;
    }

    private void refuseValues() {
        if (words.peek().key().matches("[<>=!]|-?[0-9].*|above|below")) {
            throw words.peek()
                    .fault("rules look at trends, never at values; write \"is increasing\", \"is stable\""
                            + " or \"is worsening\"");
        }
    }

    private int window() {
        int samples = words.number("a window", 2, MAX_WINDOW);
        words.accept("samples");
        return samples;
    }

    private long timeAfter(String word, int least) {
        words.expect(word);
        return time(least);
    }

    private long time(int least) {
        Words.Word first = words.peek();
        int count = words.number("a time", least, (int) LONGEST.toSeconds());
        Duration time = unit().multipliedBy(count);
        if (time.compareTo(LONGEST) > 0) {
            throw first.fault("a time may be at most " + LONGEST.toHours() + " hours");
        }
        return time.toMillis();
    }

    private Duration unit() {
        if (acceptUnit("second")) {
            return Duration.ofSeconds(1);
        }
        if (acceptUnit("minute")) {
            return Duration.ofMinutes(1);
        }
        if (acceptUnit("hour")) {
            return Duration.ofHours(1);
        }
        throw words.unexpected();
    }

    private boolean acceptUnit(String unit) {
        return words.accept(unit + "s") || words.accept(unit) || words.accept(unit.substring(0, 1));
    }

    private static void once(Words.Word option, Set<String> given) {
        if (!given.add(option.key())) {
            throw option.fault(option.shown() + " is given twice");
        }
    }
}
