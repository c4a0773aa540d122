services:
  sternhalma:
    build: ..
    restart: unless-stopped
    environment:
      STERNHALMA_DOMAIN: games.example.org
      STERNHALMA_LISTEN: 0.0.0.0:8443
      STERNHALMA_REDIRECT_FROM: 0.0.0.0:8080
    ports:
      - 443:8443
      - 80:8080
    volumes:
      - data:/data

volumes:
  data:
