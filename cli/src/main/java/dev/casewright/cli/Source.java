package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Documents;
import dev.casewright.input.Syntax;
import dev.casewright.kinds.Examiners;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The documents that an argument stands for. A failure to read them names the source. */
final class Source implements AutoCloseable {
    static final String STANDARD_INPUT = "-";
    private static final int MOST_BYTES_A_CHARACTER = 3;

    private final String name;
    private final InputStream in;
    private final Documents documents;

    private Source(String name, InputStream in, Syntax syntax) {
        this.name = name;
        this.in = in;
        Examiners examiners = new Examiners();
        this.documents = new Documents(in, syntax, value -> isEntry(value, examiners), examiners::entryOf);
    }

    static Source open(String file, Terminal terminal) {
        InputStream in = stream(file, terminal);
        return file.equals(STANDARD_INPUT)
                ? new Source("standard input", in, Syntax.EITHER)
                : new Source(file, in, Syntax.ofFile(file));
    }

    /** The bytes that an argument stands for. */
    static InputStream stream(String file, Terminal terminal) {
        if (file.equals(STANDARD_INPUT)) {
            return terminal.in();
        }
        if (new File(file).isDirectory()) {
            throw unreadable(file, "it is a directory");
        }
        try {
            return Files.newInputStream(Path.of(file));
        } catch (NoSuchFileException e) {
            throw unreadable(file, "there is no such file");
        } catch (AccessDeniedException e) {
            throw unreadable(file, "permission denied");
        } catch (IOException | InvalidPathException e) {
            throw unreadable(file, e.getMessage());
        }
    }

    /** The whole of a small file, which is UTF-8 and has at most so many characters. */
    static String text(String file, Terminal terminal, int longest) {
        int mostBytes = MOST_BYTES_A_CHARACTER * longest;
        try (InputStream in = stream(file, terminal)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw unreadable(file, "it is too long; the limit is " + longest + " characters");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw unreadable(file, "this is not UTF-8 text; save the file as UTF-8");
        } catch (IOException e) {
            throw unreadable(file, e.getMessage());
        }
    }

    /** Text that was typed as the value of an option. */
    static Source inline(String option, String json) {
        return new Source(option, new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), Syntax.JSON);
    }

    String name() {
        return name;
    }

    /** The next one, or null at the end. */
    @Nullable
    Document next() {
        try {
            return documents.next();
        } catch (IOException e) {
            throw unreadable(name, e.getMessage());
        }
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw unreadable(name, e.getMessage());
        }
    }

    private static boolean isEntry(JsonNode value, Examiners examiners) {
        return value.has("puzzle") || value.has("solution") || examiners.recognise(value);
    }

    private static BadInputException unreadable(String name, @Nullable String cause) {
        return new BadInputException("", "can't read " + name + ": " + cause);
    }
}
