package dev.casewright.local;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.jose4j.jws.AlgorithmIdentifiers;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.keys.HmacKey;
import org.jose4j.lang.JoseException;

/** Signs bearer tokens that the gateway accepts. */
public final class Tokens {
    private static final String ISSUER = "casewright";

    private final String secret;

    Tokens(String secret) {
        this.secret = secret;
    }

    /** A token for the role {@code player}, {@code editor} or {@code service}. */
    public String mint(String subject, String role, Duration life) {
        var claims = new JwtClaims();
        claims.setIssuer(ISSUER);
        claims.setAudience(ISSUER);
        claims.setSubject(subject);
        claims.setIssuedAtToNow();
        claims.setExpirationTimeMinutesInTheFuture((float) life.toMinutes());
        claims.setStringListClaim("groups", role);
        var signature = new JsonWebSignature();
        signature.setAlgorithmHeaderValue(AlgorithmIdentifiers.HMAC_SHA256);
        signature.setHeader("typ", "JWT");
        signature.setKey(new HmacKey(secret.getBytes(StandardCharsets.UTF_8)));
        signature.setPayload(claims.toJson());
        try {
            return signature.getCompactSerialization();
        } catch (JoseException e) {
            throw StartFailure.broken("can't sign a token with the secret in secrets/token: " + e.getMessage());
        }
    }
}
