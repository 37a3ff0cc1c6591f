# Knave's figures.
gambeson: {name: {es: gambesón, en: gambeson}, defense: 12, slots: 1, quality: 3, max_quality: 3, price: 60}
brigandine: {name: {es: brigantina, en: brigandine}, defense: 13, slots: 2, quality: 4, max_quality: 4, price: 500}
chain: {name: {es: cota de malla, en: chain mail}, defense: 14, slots: 3, quality: 5, max_quality: 5, price: 1200}
half_plate: {name: {es: media armadura, en: half plate}, defense: 15, slots: 4, quality: 6, max_quality: 6, price: 4000}
full_plate:
  name: {es: armadura completa, en: full plate}
  defense: 16
  slots: 5
  quality: 7
  max_quality: 7
  price: 8000
shield: {name: {es: escudo, en: shield}, quality: 1, max_quality: 1, price: 40}
helmet: {name: {es: yelmo, en: helmet}, quality: 1, max_quality: 1, price: 40}
