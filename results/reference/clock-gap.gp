# Simulated against measured speedup
# Draw it with: gnuplot -e 'format="pdf"' clock-gap.gp
data = "clock-gap.data.csv"
width = 900.0; height = 574.0; inch = 128
if (!exists("format")) { format = "svg" }
set encoding utf8
bold = "Arial:Bold,12"
if (format eq "svg") { dot = 1; bold = "Arial Bold,12"
  set terminal svg size width,height dynamic font "Arial,12" background "white" }
if (format eq "png") { dot = 2.9
  set terminal pngcairo size 2*width,2*height font "Arial,12" fontscale 1.5 lw 2 dl 2 }
if (format eq "pdf") { dot = 0.8
  set terminal pdfcairo size width/inch,height/inch font "Arial,12" fontscale 0.42 lw 1.1 dl 0.8 }
if (!exists("piped")) { set output "clock-gap.".format }
set datafile separator comma
whole(value) = column(5) > 0 ? NaN : value
unset key
set errorbars 0.6*dot
set multiplot
set label "Simulated figures come from the virtual clock: caches, memory bandwidth and SMT are not modelled." at screen 0.5000,0.0209 noenhanced center font "Arial,11" tc rgb "#555555"
set margins 0,0,0,0; unset border; unset tics; set samples 2
set xrange [0:width]; set yrange [height:0]
plot NaN
unset label; unset object
set border 3 lc rgb "#333333"
set grid back lt 1 lw 0.6 lc rgb "#e6e6e6"

set lmargin at screen 0.2594; set rmargin at screen 0.7227
set tmargin at screen 0.9495; set bmargin at screen 0.8192
set label "chess:opening=8, depth 7" at screen 0.2594,0.9704 noenhanced left font bold
set xrange [0.00000000:0.147636497]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "5%%" 0.05, "10%%" 0.1)
set label "simulated speedup, above or below the measured one" at screen 0.4911,0.7617 noenhanced center
unset ytics
set yrange [4-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.2506,0.9287 noenhanced right
set label "+14\0045 (1.95 simulated, 1.71 measured)" at screen 0.7293,0.9287 noenhanced left
set label "rootsplit, 2 threads" at screen 0.2506,0.8991 noenhanced right
set label "+12\0045 (1.82 simulated, 1.62 measured)" at screen 0.7293,0.8991 noenhanced left
set label "lazysmp, 2 threads" at screen 0.2506,0.8695 noenhanced right
set label "+12\0045 (1.22 simulated, 1.09 measured)" at screen 0.7293,0.8695 noenhanced left
set label "abdada, 2 threads" at screen 0.2506,0.8399 noenhanced right
set label "+12\0045 (1.88 simulated, 1.67 measured)" at screen 0.7293,0.8399 noenhanced left
plot NaN, \
  data skip 1 every ::0::0 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#332288" fs solid noborder, \
  data skip 1 every ::1::1 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#56b4e9" fs solid noborder, \
  data skip 1 every ::2::2 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#aa4499" fs solid noborder, \
  data skip 1 every ::3::3 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#117733" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.2594; set rmargin at screen 0.7227
set tmargin at screen 0.6815; set bmargin at screen 0.5512
set label "connect4:opening=8, depth 18" at screen 0.2594,0.7024 noenhanced left font bold
set xrange [0.00000000:0.376153676]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "10%%" 0.1, "20%%" 0.2, "30%%" 0.3)
set label "simulated speedup, above or below the measured one" at screen 0.4911,0.4937 noenhanced center
unset ytics
set yrange [4-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.2506,0.6608 noenhanced right
set label "+13\0045 (1.96 simulated, 1.73 measured)" at screen 0.7293,0.6608 noenhanced left
set label "rootsplit, 2 threads" at screen 0.2506,0.6312 noenhanced right
set label "+17\0045 (1.23 simulated, 1.05 measured)" at screen 0.7293,0.6312 noenhanced left
set label "lazysmp, 2 threads" at screen 0.2506,0.6016 noenhanced right
set label "+36\0045 (1.70 simulated, 1.25 measured)" at screen 0.7293,0.6016 noenhanced left
set label "abdada, 2 threads" at screen 0.2506,0.5720 noenhanced right
set label "+20\0045 (1.50 simulated, 1.25 measured)" at screen 0.7293,0.5720 noenhanced left
plot NaN, \
  data skip 1 every ::4::4 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#332288" fs solid noborder, \
  data skip 1 every ::5::5 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#56b4e9" fs solid noborder, \
  data skip 1 every ::6::6 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#aa4499" fs solid noborder, \
  data skip 1 every ::7::7 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#117733" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.2594; set rmargin at screen 0.7227
set tmargin at screen 0.4136; set bmargin at screen 0.3425
set label "iid, b = 8, depth 11" at screen 0.2594,0.4345 noenhanced left font bold
set xrange [0.00000000:0.271211534]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "5%%" 0.05, "10%%" 0.1, "15%%" 0.15, "20%%" 0.2, "25%%" 0.25)
set label "simulated speedup, above or below the measured one" at screen 0.4911,0.2850 noenhanced center
unset ytics
set yrange [2-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc:base=alphabeta, 2 threads" at screen 0.2506,0.3929 noenhanced right
set label "+26\0045 (1.94 simulated, 1.54 measured)" at screen 0.7293,0.3929 noenhanced left
set label "rootsplit:base=alphabeta, 2 threads" at screen 0.2506,0.3632 noenhanced right
set label "+5\0045 (1.72 simulated, 1.65 measured)" at screen 0.7293,0.3632 noenhanced left
plot NaN, \
  data skip 1 every ::8::8 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#332288" fs solid noborder, \
  data skip 1 every ::9::9 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#56b4e9" fs solid noborder
unset label; unset arrow; unset logscale

set lmargin at screen 0.2594; set rmargin at screen 0.7227
set tmargin at screen 0.2049; set bmargin at screen 0.1338
set label "ranked:first=0.9, b = 8, depth 14" at screen 0.2594,0.2258 noenhanced left font bold
set xrange [0.00000000:0.223002807]
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("0%%" 0, "5%%" 0.05, "10%%" 0.1, "15%%" 0.15, "20%%" 0.2)
set label "simulated speedup, above or below the measured one" at screen 0.4911,0.0763 noenhanced center
unset ytics
set yrange [2-0.3:-0.7]
set border 1 lc rgb "#333333"
set arrow from 0, graph 0 to 0, graph 1 nohead front lc rgb "#333333"
set label "ybwc, 2 threads" at screen 0.2506,0.1841 noenhanced right
set label "+15\0045 (1.87 simulated, 1.63 measured)" at screen 0.7293,0.1841 noenhanced left
set label "rootsplit, 2 threads" at screen 0.2506,0.1545 noenhanced right
set label "+21\0045 (1.62 simulated, 1.34 measured)" at screen 0.7293,0.1545 noenhanced left
plot NaN, \
  data skip 1 every ::10::10 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#332288" fs solid noborder, \
  data skip 1 every ::11::11 using 3:1:3:4:($1-0.36):($1+0.36) with boxxyerror lc rgb "#56b4e9" fs solid noborder
unset label; unset arrow; unset logscale

unset multiplot
unset output
