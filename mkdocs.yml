# `./run docs site` gathers the pages in docs_dir and then builds this.
site_name: Learn Virtual Shadow Maps
docs_dir: build/site-source
site_dir: build/site
use_directory_urls: false
theme:
  name: material
  font: false
  features: [navigation.sections]
extra_css: [katex/katex.min.css]
extra_javascript: [katex/katex.min.js, formulas.js]
markdown_extensions:
  - md_in_html
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.arithmatex: { generic: true }
nav:
  - Home: README.md
  - Course:
      - docs/overview.md
      - chapters/01_shadow_map/README.md
      - chapters/02_pcf/README.md
      - chapters/03_csm/README.md
      - chapters/04_page_table/README.md
      - chapters/05_clipmap/README.md
      - chapters/06_marking/README.md
      - chapters/07_allocation/README.md
      - chapters/08_caching/README.md
      - chapters/09_multi_draw/README.md
      - chapters/10_smrt/README.md
      - chapters/11_open_world/README.md
      - chapters/12_day_night/README.md
      - chapters/13_moving_sun/README.md
      - chapters/14_local_lights/README.md
      - chapters/15_compute_raster/README.md
      - chapters/16_complete_vsm/README.md
      - docs/exercises.md
  - Look-up:
      - docs/manual.md
      - docs/models.md
      - docs/settings.md
      - docs/platforms.md
      - docs/library.md
      - docs/porting.md
      - docs/passes.md
      - docs/gallery.md
      - docs/tuning.md
      - docs/cascades-or-vsm.md
      - docs/glossary.md
      - docs/troubleshooting.md
      - docs/performance.md
      - docs/architecture.md
      - docs/instructors.md
      - docs/contributing.md
      - CHANGELOG.md
