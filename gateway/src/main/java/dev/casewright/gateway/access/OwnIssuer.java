package dev.casewright.gateway.access;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.jwt.algorithm.SignatureAlgorithm;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.build.Jwt;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Signs guests' tokens, and says how to verify any token that was signed with the installation's secret. */
@Startup
@Singleton
final class OwnIssuer {
    private static final String NAME = "casewright";
    private static final String GUEST = "guest-";
    private static final int SHORTEST_SECRET = 32;

    private final SecretKey key;
    private final Duration guestLifetime;

    OwnIssuer(
            @ConfigProperty(name = "casewright.token.secret") Optional<String> setting,
            @ConfigProperty(name = "casewright.token.guest-lifetime") Duration guestLifetime) {
        String secret = setting.orElse("");
        if (secret.length() < SHORTEST_SECRET) {
            throw new ConfigurationException("CASEWRIGHT_TOKEN_SECRET needs at least " + SHORTEST_SECRET
                    + " characters. Draw a secret: openssl rand -hex 32");
        }
        this.key = new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), "HmacSHA256");
        this.guestLifetime = guestLifetime;
    }

    static boolean isGuest(String issuer, String subject) {
        return issuer.equals(NAME) && subject.startsWith(GUEST);
    }

    String newGuestToken() {
        return Jwt.issuer(NAME)
                .audience(NAME)
                .subject(GUEST + UUID.randomUUID())
                .groups(Role.PLAYER)
                .expiresIn(guestLifetime)
                .jws()
                .algorithm(SignatureAlgorithm.HS256)
                .sign(key);
    }

    JWTAuthContextInfo expectations() {
        JWTAuthContextInfo expected = new JWTAuthContextInfo(key, NAME);
        expected.setSignatureAlgorithm(Set.of(SignatureAlgorithm.HS256));
        expected.setExpectedAudience(Set.of(NAME));
        expected.setRequiredClaims(Set.of("sub"));
        return expected;
    }
}
