package dev.casewright.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a whole file of UTF-8, without its byte-order mark. A fault gives the cause, and leaves the caller to name the file. */
public final class TextFile {
    private TextFile() {}

    public static String read(Path file, int mostBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new BadInputException("", "is too long; the limit is " + mostBytes + " bytes");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^" + JsonText.BYTE_ORDER_MARK, "");
        } catch (CharacterCodingException e) {
            throw new BadInputException("", YamlText.NOT_UTF_8);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public static BadInputException unreadable(IOException fault) {
        String cause = fault instanceof NoSuchFileException
                ? "there is no such file"
                : fault instanceof AccessDeniedException ? "permission denied" : fault.getMessage();
        return new BadInputException("", "can't be read: " + cause);
    }
}
