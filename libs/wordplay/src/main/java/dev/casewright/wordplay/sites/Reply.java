package dev.casewright.wordplay.sites;

import java.net.http.HttpHeaders;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** A site's whole answer. */
record Reply(int status, HttpHeaders headers, ByteBuffer body) {
    private static final Pattern SECONDS = Pattern.compile("\\d+");
    private static final Duration DAY = Duration.ofDays(1);

    byte[] bytes() {
        byte[] bytes = new byte[body.remaining()];
        body.get(body.position(), bytes);
        return bytes;
    }

    String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** By the body, since servers label a .gcg file as anything. */
    boolean isPage() {
        return text().replace('\uFEFF', ' ').stripLeading().startsWith("<");
    }

    boolean mayPass() {
        return status == 408 || status == 429 || status / 100 == 5;
    }

    /** Zero unless the site asks for a wait in a form that HTTP has. */
    Duration retryAfter() {
        String value = headers.firstValue("Retry-After").orElse("").strip();
        if (SECONDS.matcher(value).matches()) {
            return value.length() > 9 ? DAY : Duration.ofSeconds(Long.parseLong(value));
        }
        try {
            Duration wait = Duration.between(
                    Instant.now(),
                    ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant());
            return wait.isNegative() ? Duration.ZERO : wait.compareTo(DAY) > 0 ? DAY : wait;
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }
}
