package dev.casewright.hinting;

import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A checked rule file. Any fault in one raises {@link BadInputException}. */
public final class Rulebook {
    static final int MAX_BYTES = 65_536;

    private final Pace pace;
    private final List<Rule> rules;

    Rulebook(Pace pace, List<Rule> rules) {
        this.pace = pace;
        this.rules = rules.stream()
                .sorted(Comparator.comparingInt(Rule::priority).reversed())
                .toList();
    }

    public static Rulebook shipped() {
        try (InputStream in = Objects.requireNonNull(Rulebook.class.getResourceAsStream("shipped.rules"))) {
            return read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Rulebook load(String file) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return read(in);
        } catch (BadInputException e) {
            throw e.within(file);
        } catch (NoSuchFileException | InvalidPathException e) {
            throw new BadInputException(file, "there is no such file");
        } catch (AccessDeniedException e) {
            throw new BadInputException(file, "there is no permission to read it");
        } catch (IOException e) {
            throw new BadInputException(file, "can't be read: " + e.getMessage());
        }
    }

    static Rulebook parse(String text) {
        return new RuleParser(new Words(text)).rulebook();
    }

    private static Rulebook read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException("", "a rule file may have at most " + MAX_BYTES + " bytes");
        }
        return parse(new String(bytes, StandardCharsets.UTF_8));
    }

    Pace pace() {
        return pace;
    }

    /** The rules for such a game, by priority and then in the file's order. */
    List<Rule> rulesFor(Watch.Mode mode) {
        return rules.stream().filter(rule -> rule.appliesTo(mode)).toList();
    }

    int longestWindow() {
        return rules.stream()
                .flatMap(rule -> rule.parts(Condition.Trending.class))
                .mapToInt(Condition.Trending::window)
                .max()
                .orElse(1);
    }
}
